import argparse
import resource
import signal

import uvloop

from benchmarks.load.big_site import reads
from benchmarks.load.greedy_visitor import neighbours
from benchmarks.load.long_logs import length
from benchmarks.load.move_latency import latency
from benchmarks.load.processes import processes
from benchmarks.load.resource_usage import machine
from benchmarks.load.saturation import saturation
from benchmarks.load.sign_in_burst import club
from benchmarks.load.viewers import viewers

PARTS = {
    part.__name__: part
    for part in (saturation, processes, viewers, latency, length, reads, neighbours, club)
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description="Measure the server.")
    parser.add_argument("parts", nargs="*", metavar="part", help=f"any of: {', '.join(PARTS)}")
    chosen = parser.parse_args().parts or list(PARTS)
    if unknown := set(chosen) - set(PARTS):
        parser.error(f"no such part: {', '.join(sorted(unknown))}")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for name in chosen:
        print(f"\n{name} ({machine()})\n{PARTS[name].__doc__}", flush=True)
        uvloop.run(PARTS[name]())


main()
