FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE NOTICE.md ./
COPY bot bot
RUN python -m venv /opt/pangram \
    && /opt/pangram/bin/pip install --no-cache-dir --constraint constraints.txt '.[postgres]'

FROM python:3.11-slim
RUN useradd --uid 10001 --user-group --no-log-init pangram && install -d -m 700 -o pangram -g pangram /data
COPY --from=build /opt/pangram /opt/pangram
ENV PATH=/opt/pangram/bin:$PATH \
    PANGRAM_DATABASE_URL=sqlite:////data/pangram.db \
    PANGRAM_HEALTH_PORT=8080
USER 10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --start-period=2m CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['PANGRAM_HEALTH_PORT']), timeout=5); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["pangram"]
CMD ["run"]
