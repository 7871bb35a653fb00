"""Who owns the app, and what they have filled in at the developer portal."""

from dataclasses import dataclass

from .message import User

TEAM_ID = 3
ACCEPTED = 2  # a team member's state once they have taken up the invitation


@dataclass(slots=True)
class Application:
    owner: User  # of the team, if there is one
    team: tuple[User, ...] = ()
    privacy_policy_url: str | None = None

    def payload(self):
        payload = {"owner": self.owner.payload(), "team": None}
        if self.team:
            # Discord names a stand-in user, not a person, as the owner of a team's app.
            payload = {"owner": User(TEAM_ID, f"team{TEAM_ID}").payload(), "team": self._team_payload()}
        if self.privacy_policy_url:
            payload["privacy_policy_url"] = self.privacy_policy_url
        return payload

    def _team_payload(self):
        return {
            "id": str(TEAM_ID),
            "name": "team",
            "icon": None,
            "owner_user_id": str(self.owner.id),
            "members": [
                {
                    "user": user.payload(),
                    "team_id": str(TEAM_ID),
                    "membership_state": ACCEPTED,
                    "role": "admin" if user is self.owner else "developer",
                }
                for user in self.team
            ],
        }
