"""A home router's UPnP, as far as opening a port goes. Start it only inside a network namespace."""

import re
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

SSDP = "239.255.255.250", 1900
KIND = "urn:schemas-upnp-org:service:WANIPConnection:1"
DESCRIPTION = f"""<?xml version="1.0"?><root><device><serviceList>
<service><serviceType>urn:schemas-upnp-org:service:WANCommonInterfaceConfig:1</serviceType>
<controlURL>/common</controlURL></service>
<service><serviceType>{KIND}</serviceType><controlURL>/control</controlURL></service>
</serviceList></device></root>"""


class Router:
    """`mappings` gives the inner address and the lease of each outer port."""

    def __init__(self, address, outer_address):
        self.outer_address, self.mappings, self.takes_leases = outer_address, {}, True
        self._web = ThreadingHTTPServer((address, 0), _Handler)
        self._web.router = self
        self._ssdp = socket.socket(type=socket.SOCK_DGRAM)
        self._ssdp.bind(SSDP)
        group = socket.inet_aton(SSDP[0]) + socket.inet_aton(address)
        self._ssdp.setsockopt(socket.IPPROTO_IP, socket.IP_ADD_MEMBERSHIP, group)
        for work in (self._web.serve_forever, self._answer_searches):
            threading.Thread(target=work, daemon=True).start()

    def obey(self, action, fields):
        """The answer's fields, or None for a refusal."""
        port = int(fields.get("NewExternalPort", 0))
        if action == "AddPortMapping":
            inner = fields["NewInternalClient"], int(fields["NewInternalPort"])
            lease = int(fields["NewLeaseDuration"])
            if self.mappings.get(port, (inner,))[0] != inner or (lease and not self.takes_leases):
                return None
            self.mappings[port] = inner, lease
        elif action == "DeletePortMapping":
            del self.mappings[port]
        return {"NewConnectionStatus": "Connected", "NewExternalIPAddress": self.outer_address}

    def _answer_searches(self):
        location = "http://{}:{}/".format(*self._web.server_address)
        while True:
            request, searcher = self._ssdp.recvfrom(2048)
            wanted = re.search(r"ST: *(\S+)", request.decode())[1]
            reply = (
                f"HTTP/1.1 200 OK\r\nST: {wanted}\r\nUSN: uuid:1\r\nLOCATION: {location}\r\n\r\n"
            )
            self._ssdp.sendto(reply.encode(), searcher)


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._reply(200, DESCRIPTION)

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        action = self.headers["SOAPAction"].strip('"').partition("#")[2]
        answer = self.server.router.obey(action, dict(re.findall(r"<(New\w+)>([^<]+)<", body)))
        fields = "".join(f"<{k}>{v}</{k}>" for k, v in (answer or {"errorCode": 718}).items())
        self._reply(200 if answer else 500, f"<s:Envelope><s:Body>{fields}</s:Body></s:Envelope>")

    def log_message(self, *arguments):
        pass

    def _reply(self, status, text):
        self.send_response(status)
        self.send_header("Content-Length", str(len(text)))
        self.end_headers()
        self.wfile.write(text.encode())
