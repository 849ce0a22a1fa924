FROM python:3.13-slim AS build
WORKDIR /src
RUN python -m venv /opt/bunker-hill
COPY requirements/serve.txt requirements/
# A 32-bit Raspberry Pi OS may report aarch64, which misleads the markers. run.py does the same.
RUN if [ "$(getconf LONG_BIT)" = 32 ]; then sed -i "/!= 'armv7l'/d" requirements/serve.txt; fi
RUN /opt/bunker-hill/bin/pip install --no-cache-dir -r requirements/serve.txt
COPY pyproject.toml hatch_build.py README.md LICENSE ./
COPY app app
COPY migrations migrations
COPY static static
COPY templates templates
RUN /opt/bunker-hill/bin/pip install --no-cache-dir --no-deps .

FROM python:3.13-slim AS plain
# A new named volume takes its owner from the folder that it is mounted on.
RUN install -d -o 10001 -g 10001 /data /volumes/old /volumes/new
COPY --from=build /opt/bunker-hill /opt/bunker-hill
ENV PATH=/opt/bunker-hill/bin:$PATH BUNKER_HILL_HOST=0.0.0.0 BUNKER_HILL_PORT=8000 BUNKER_HILL_DATA=/data
USER 10001:10001
VOLUME /data
EXPOSE 8000
# With no proxy: Docker may hand the container one, which would be asked for its own loopback.
HEALTHCHECK --interval=30s --timeout=5s --start-period=20s \
  CMD ["python", "-c", "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%s/healthz' % os.environ['BUNKER_HILL_PORT'], timeout=4)"]
CMD ["bunker-hill", "serve"]

# Only docker-compose.share.yml builds this, so that the plain image also builds on a 32-bit Pi.
FROM plain AS share
COPY --from=cloudflare/cloudflared:2026.8.2 /usr/local/bin/cloudflared /usr/local/bin/

FROM plain
