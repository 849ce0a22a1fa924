"""A host at the server's machine, and a friend who comes through the stand-in for the tunnel."""

from tests.support.player import Player


def host_and_friend(edge, server):
    host = Player(server.url).make_room(side="american", name="Abigail")
    friend = edge.visitor(host.room_id)
    return host, friend.join(friend.room, name="Thomas")


def new_address(edge, server):
    old = edge.address(lambda: server.log)
    edge.kill()
    return edge.address(lambda: server.log, other_than=old)
