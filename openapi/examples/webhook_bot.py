"""A bot that is driven by webhooks, and never reads a game.

It needs `standardwebhooks`, and a client generated as `parvis_client`:

    openapi-python-client generate --path openapi.json --meta none --output-path parvis_client
    PARVIS_URL=http://127.0.0.1:8080 PARVIS_TOKEN=… python webhook_bot.py RULESET…

It plays one game of each ruleset against the server's own bot. It listens on this machine, so the
server must run here too, with PARVIS_WEBHOOK_ALLOW=127.0.0.1/32.
"""

import os
import random
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import TypeVar
from uuid import UUID

from parvis_client import AuthenticatedClient
from parvis_client.api.lobby import create_game
from parvis_client.api.turns import take_turn
from parvis_client.api.webhooks import create_webhook, delete_webhook
from parvis_client.models import (
    Bot,
    EventType,
    NewGame,
    NewWebhook,
    Notification,
    Problem,
    Prompt,
    Turn,
)
from standardwebhooks import Webhook, WebhookVerificationError

T = TypeVar("T")
client = AuthenticatedClient(os.environ["PARVIS_URL"], os.environ["PARVIS_TOKEN"])
running: set[UUID] = set()


def expect(answer: T | Problem | None) -> T:
    if answer is None or isinstance(answer, Problem):
        sys.exit(f"The server refused: {answer}")
    return answer


def react(notification: Notification, delivery: str) -> HTTPStatus:
    """Any answer but 2xx makes the server deliver the notification again."""
    data = notification.data
    if notification.type_ == EventType.GAME_FINISHED:
        running.discard(data.game_id)
    elif isinstance(data.prompt, Prompt):
        choice = random.choice(data.prompt.choices)  # Put your own thinking here.
        turn = Turn(prompt=data.prompt.id, commands=[choice.command])
        answer = take_turn.sync(data.game_id, client=client, body=turn)
        # A 409 means that this prompt has been answered: deliveries can come twice.
        if isinstance(answer, Problem) and answer.status != HTTPStatus.CONFLICT:
            print(f"{delivery}: {answer.detail}", file=sys.stderr)
            return HTTPStatus.SERVICE_UNAVAILABLE
    return HTTPStatus.NO_CONTENT


class Handler(BaseHTTPRequestHandler):
    verifier: Webhook

    def do_POST(self) -> None:
        body = self.rfile.read(int(self.headers["Content-Length"]))
        try:
            payload = self.verifier.verify(body, dict(self.headers))
            status = react(Notification.from_dict(payload), self.headers["webhook-id"])
        except WebhookVerificationError:
            status = HTTPStatus.UNAUTHORIZED
        self.send_response_only(status)
        self.end_headers()


def main() -> None:
    listener = HTTPServer(("127.0.0.1", 0), Handler)
    wanted = NewWebhook(
        url=f"http://127.0.0.1:{listener.server_port}/",
        event_types=[EventType.TURN_READY, EventType.GAME_FINISHED],
    )
    webhook = expect(create_webhook.sync(client=client, body=wanted))
    Handler.verifier = Webhook(webhook.secret)
    try:
        for ruleset in sys.argv[1:]:
            terms = NewGame(ruleset=ruleset, seats=2, bots=[Bot.RANDOM])
            running.add(expect(create_game.sync(client=client, body=terms)).id)
        while running:
            listener.handle_request()
    finally:
        delete_webhook.sync(webhook.id, client=client)


if __name__ == "__main__":
    main()
