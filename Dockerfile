FROM node:22-slim AS node

# The wheel's build hook builds the frontend, so this stage needs both Python and Node.
FROM python:3.13-slim AS build
COPY --from=node /usr/local/bin/node /usr/local/bin/
COPY --from=node /usr/local/lib/node_modules /usr/local/lib/node_modules
RUN ln -s ../lib/node_modules/npm/bin/npm-cli.js /usr/local/bin/npm
COPY . /source
RUN pip wheel --no-deps --wheel-dir /wheel /source

FROM python:3.13-slim
COPY requirements/site.txt /tmp/site.txt
RUN pip install --no-cache-dir --require-hashes --requirement /tmp/site.txt
COPY --from=build /wheel /tmp/wheel
RUN pip install --no-cache-dir --no-deps /tmp/wheel/*.whl \
    && useradd --create-home irmgard \
    && install --directory --owner irmgard --mode 700 /data
USER irmgard
WORKDIR /data
# On the volume, the compiled solver outlives a container and is shared by all workers.
ENV IRMGARD_DATA_DIR=/data NUMBA_CACHE_DIR=/data/cache PYTHONUNBUFFERED=1
EXPOSE 8000
CMD ["irmgard", "serve", "--host", "0.0.0.0"]
