# `graphwsd serve`, for the profile `explorer` of docker-compose.yml.
FROM python:3.12-slim
COPY pyproject.toml README.md LICENSE* NOTICE /source/
COPY graphwsd /source/graphwsd
RUN pip install --no-cache-dir "/source[hybrid,server]" \
    && useradd --create-home graphwsd && install -d -o graphwsd /data
USER graphwsd
ENV GRAPHWSD_HOME=/data
CMD ["graphwsd", "serve", "--host", "0.0.0.0"]
