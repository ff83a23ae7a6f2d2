"""Two real Nostr relays, and TLS in front of the first: python -m ... IP CERTIFICATE KEY"""

import asyncio
import ssl
import sys
from contextlib import closing, suppress

from nostr_sdk import LocalRelayBuilder


async def pipe(reader, writer):
    with closing(writer), suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)


async def serve(ip, certificate, key):
    relays = [LocalRelayBuilder().addr(ip).port(port).build() for port in (7000, 7001)]
    for relay in relays:
        await relay.run()

    async def pass_on(reader, writer):
        inner_reader, inner_writer = await asyncio.open_connection(ip, 7000)
        await asyncio.gather(pipe(reader, inner_writer), pipe(inner_reader, writer))

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, key)
    await (await asyncio.start_server(pass_on, ip, 7443, ssl=context)).serve_forever()


if __name__ == "__main__":
    asyncio.run(serve(*sys.argv[1:]))
