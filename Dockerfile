# Any base with Python 3.11 to 3.14 and its venv module, and with git or apt-get.
ARG BASE_IMAGE=docker.io/library/python:3.13-slim

FROM ${BASE_IMAGE} AS build
COPY . /source
# With a wheels/ folder in the context, the build needs no network.
RUN if [ -d /source/wheels ]; then export PIP_NO_INDEX=1 PIP_FIND_LINKS=/source/wheels; fi \
 && python3 -m venv /opt/fakeazure \
 && /opt/fakeazure/bin/pip install --no-cache-dir --disable-pip-version-check /source

FROM ${BASE_IMAGE}
# --docker runs as the caller's user id, so any user may write these folders and read a mounted repository.
RUN if ! command -v git; then \
      apt-get update && apt-get install -y --no-install-recommends git && rm -rf /var/lib/apt/lists/*; \
    fi \
 && git config --system safe.directory '*' \
 && useradd --uid 10001 --home-dir /var/lib/fakeazure fakeazure \
 && install -d -m 1777 /var/lib/fakeazure /var/cache/fakeazure /work
COPY --from=build /opt/fakeazure /opt/fakeazure
ENV PATH=/opt/fakeazure/bin:$PATH \
    HOME=/var/lib/fakeazure \
    USER=fakeazure \
    PYTHONUNBUFFERED=1 \
    FAKEAZURE_CACHE=/var/cache/fakeazure \
    FAKEAZURE_HEALTH_PORT=8080
USER 10001
WORKDIR /work
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s \
  CMD ["python3", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['FAKEAZURE_HEALTH_PORT'])); c.request('GET', '/_fakeazure/health'); exit(c.getresponse().status != 200)"]
ENTRYPOINT ["fakeazure"]
CMD ["serve", "--host", "0.0.0.0", "--port", "8080"]
