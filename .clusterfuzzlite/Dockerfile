FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
# Only the headers of Highway and {fmt} are used.
RUN apt-get update && \
    apt-get install --yes --no-install-recommends ninja-build zip libhwy-dev libfmt-dev
COPY . $SRC/banrye
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/banrye
