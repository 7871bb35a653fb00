"""The routes for a server's members and their roles."""

from .errors import ApiError
from .world import Permission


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
        guild = next((each for each in self._world.guilds if each.id == int(call.params["guild"])), None)
        if guild is None or not guild.has_bot:
            raise ApiError(10004)
        user = self._world.users.get(int(call.params["user"]))
        if user is None or user in guild.former_members:
            raise ApiError(10007)
        return guild, user

    @staticmethod
    def _assignable_role(guild, call):
        role = next((each for each in guild.roles if each.id == int(call.params["role"])), None)
        if role is None:
            raise ApiError(10011)
        own = guild.bot_role
        if not own.permissions & Permission.MANAGE_ROLES or role.position >= own.position:
            raise ApiError(50013)
        return role
