"""The routes for a server's members and their roles."""

from .errors import ApiError
from .permissions import Permission, in_guild


class MemberRoutes:
    def __init__(self, world):
        self._world = world

    def get_member(self, call):
        guild, user = self._member(call)
        return guild.member_payload(user) | {"user": user.payload()}

    def give_role(self, call):
        guild, user = self._member(call)
        self._assignable_role(guild, call).members.add(user)

    def take_role(self, call):
        guild, user = self._member(call)
        self._assignable_role(guild, call).members.discard(user)

    def _member(self, call):
        guild = self._world.joined_guild(int(call.params["guild"]))
        user = self._world.users.get(int(call.params["user"]))
        if user is None or user in guild.former_members:
            raise ApiError(10007)
        return guild, user

    def _assignable_role(self, guild, call):
        role = next((each for each in guild.roles if each.id == int(call.params["role"])), None)
        if role is None:
            raise ApiError(10011)
        highest = max(own.position for own in guild.roles_of(guild.me))
        may_manage = in_guild(guild, guild.me) & Permission.MANAGE_ROLES
        if not may_manage or role.position >= highest or role is guild.bot_role:
            raise ApiError(50013)
        self._world.check_two_factor(guild)
        return role
