# Records every packet on an adapter until its input closes, then prints each in hex.
import socket
import sys

ETH_P_ALL, SO_RCVBUFFORCE = 3, 33

tap = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(ETH_P_ALL))
tap.setsockopt(socket.SOL_SOCKET, SO_RCVBUFFORCE, 2**28)
tap.bind((sys.argv[1], 0))
print(flush=True)
sys.stdin.read()
tap.setblocking(False)
try:
    while True:
        print(tap.recv(2**17).hex())
except BlockingIOError:
    pass
