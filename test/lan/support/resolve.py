"""Prints the first Wordtable that python-zeroconf, a standard DNS-SD browser, resolves."""

import json
import queue

from zeroconf import ServiceBrowser, Zeroconf

TYPE = "_wordtable._tcp.local."

names = queue.Queue()
zeroconf = Zeroconf()
ServiceBrowser(zeroconf, TYPE, handlers=[lambda name, **_: names.put(name)])
info = zeroconf.get_service_info(TYPE, names.get(), timeout=30_000)
text = {key.decode(): value.decode() for key, value in info.properties.items()}
print(json.dumps({"host": info.server, "addresses": info.parsed_addresses(), "port": info.port, "text": text}))
zeroconf.close()
