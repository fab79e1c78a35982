FROM python:3.13-slim
COPY . /src
RUN pip install --no-cache-dir "/src[postgres]" && useradd --system referee && install -d -o referee /data
ENV CLUE_REFEREE_HOST=0.0.0.0 CLUE_REFEREE_DATABASE=sqlite:////data/games.sqlite3
USER referee
VOLUME /data
EXPOSE 8000
CMD ["clue-referee", "serve"]
