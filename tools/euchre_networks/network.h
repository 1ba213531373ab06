// Layers of weights that are fed by the few units that fire, trained with Adam.
#pragma once
#include <math.h>
#include <stdio.h>
#ifdef __AVX2__
#include <immintrin.h>
#endif

#include "table.h"

// gcc spills a vector that is wider than a register, which is many times slower.
#if defined __AVX512F__
enum { LANES = 16 };
#elif defined __AVX2__
enum { LANES = 8 };
#else
enum { LANES = 4 };
#endif
enum { BATCH = 2048, UNIT = 2048, MOST_FIRING = 528, REGISTERS = 8 };
typedef float Lanes __attribute__((vector_size(4 * LANES), aligned(4)));
typedef uint32_t Pairs __attribute__((vector_size(4 * LANES), may_alias));
#define INLINE static inline __attribute__((always_inline))

// A row of weights for each unit that feeds it. They start at random, within `scale` of zero.
// `halves` has the top 16 bits of each, two to a lane: feeding waits on the cache, so less is quicker.
typedef struct { int rows, width; float scale, *weights, *slopes, *drift, *spread; Pairs *halves; } Layer;
typedef struct { const char *name; int size; Layer layers[6]; long examples; float rate; } Network;

// The units that are not at zero.
typedef struct { int size, units[MOST_FIRING]; float levels[MOST_FIRING]; } Firing;

INLINE void turn_on(Firing *firing, int unit) {
    firing->units[firing->size] = unit, firing->levels[firing->size++] = 1;
}

// The sums that are above zero, as units numbered from `first`.
INLINE void rectify(const float *sums, int width, int first, Firing *firing) {
    int size = 0;
#if defined __AVX512F__
    __m512i steps = _mm512_set_epi32(15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0);
    for (int j = 0; j < width; j += LANES) {
        __m512 levels = _mm512_loadu_ps(sums + j);
        __m512i units = _mm512_add_epi32(_mm512_set1_epi32(first + j), steps);
        __mmask16 fired = _mm512_cmp_ps_mask(levels, _mm512_setzero_ps(), _CMP_GT_OQ);
        _mm512_storeu_ps(firing->levels + size, _mm512_maskz_compress_ps(fired, levels));
        _mm512_storeu_si512(firing->units + size, _mm512_maskz_compress_epi32(fired, units));
        size += count(fired);
    }
#elif defined __AVX2__
    static int32_t places[256][8];  // Of the bits of each byte.
    if (!places[255][7])
        for (int byte = 0, n = 0; byte < 256; byte++, n = 0) EACH(bit, byte) places[byte][n++] = place(bit);
    for (int j = 0; j < width; j += LANES) {
        __m256 levels = _mm256_loadu_ps(sums + j);
        int fired = _mm256_movemask_ps(_mm256_cmp_ps(levels, _mm256_setzero_ps(), _CMP_GT_OQ));
        __m256i steps = _mm256_loadu_si256((void *)places[fired]);
        _mm256_storeu_ps(firing->levels + size, _mm256_permutevar8x32_ps(levels, steps));
        _mm256_storeu_si256((void *)(firing->units + size), _mm256_add_epi32(_mm256_set1_epi32(first + j), steps));
        size += count(fired);
    }
#else
    for (int j = 0; j < width; j++)
        firing->units[size] = first + j, firing->levels[size] = sums[j], size += sums[j] > 0;
#endif
    firing->size = size;
}

// `width` is the layer's own, as a constant, so that the sums stay in registers. `start` may be NULL.
INLINE void feed(const Layer *layer, int width, const Firing *firing, const float *start, float *sums) {
    const int span = width / LANES < REGISTERS ? width / LANES : REGISTERS;
    for (int at = 0; at < width / LANES; at += span) {
        Lanes lanes[REGISTERS];
#pragma GCC unroll 8
        for (int j = 0; j < span; j++) lanes[j] = start ? ((const Lanes *)start)[at + j] : (Lanes){0};
        for (int i = 0; i < firing->size; i++) {
            const Pairs *row = layer->halves + firing->units[i] * (width / LANES / 2) + at / 2;
#pragma GCC unroll 8
            for (int j = 0; j < span; j += 2) {
                lanes[j] += firing->levels[i] * (Lanes)(row[j / 2] << 16);
                lanes[j + 1] += firing->levels[i] * (Lanes)row[j / 2];
            }
        }
#pragma GCC unroll 8
        for (int j = 0; j < span; j++) ((Lanes *)sums)[at + j] = lanes[j];
    }
}

// From the slopes of the loss at a layer's sums, adds to those at its weights and at its `feeders`.
INLINE void blame(Layer *layer, int width, const Firing *firing, const float *restrict slopes,
                  float *restrict feeders) {
    for (int i = 0; i < firing->size; i++) {
        int unit = firing->units[i];
        const float *restrict row = layer->weights + unit * width;
        float *restrict own = layer->slopes + unit * width, level = firing->levels[i], sum = 0;
        for (int j = 0; j < width; j++) own[j] += level * slopes[j], sum += row[j] * slopes[j];
        if (feeders) feeders[unit] += sum;
    }
}

#define EACH_LAYER(layer, n) for (Layer *layer = (n)->layers; layer < (n)->layers + (n)->size; layer++)

static void halve(Layer *layer) {
    const Pairs *whole = (const Pairs *)layer->weights;
    // A high half is read with the low one still under it, which rounds it well enough.
    for (int i = 0; i < layer->rows * layer->width / LANES / 2; i++)
        layer->halves[i] = (whole[2 * i + 1] & 0xFFFF0000) | (whole[2 * i] + 0x8000) >> 16;
}

static void create(Network *n) {
    EACH_LAYER(layer, n) {
        int size = layer->rows * layer->width;
        float **arrays[] = {&layer->weights, &layer->slopes, &layer->drift, &layer->spread};
        for (int i = 0; i < 4; i++) *arrays[i] = memset(aligned_alloc(64, 4 * size), 0, 4 * size);
        for (int i = 0; i < size; i++) layer->weights[i] = (below(2001) / 1000.f - 1) * layer->scale;
        layer->halves = aligned_alloc(64, 2 * size), halve(layer);
    }
}

// The weights move once a batch is full.
static void count_example(Network *n) {
    if (++n->examples % BATCH) return;
    float rate = n->rate * sqrtf(1 - powf(.998f, n->examples / BATCH)), kept = 1 - .05f * n->rate;
    EACH_LAYER(layer, n) {
        float *restrict w = layer->weights, *restrict g = layer->slopes;
        float *restrict m = layer->drift, *restrict v = layer->spread;
        for (int i = 0, size = layer->rows * layer->width; i < size; i++) {
            m[i] += .1f * (g[i] - m[i]), v[i] += .002f * (g[i] * g[i] - v[i]), g[i] = 0;
            w[i] = kept * w[i] - rate * m[i] / sqrtf(v[i] + 1e-4f);
        }
        halve(layer);
    }
}

static FILE *open_weights(const Network *n, const char *folder, const char *mode) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.bin", folder, n->name);
    FILE *file = fopen(path, mode);
    if (!file) perror(path), exit(1);
    return file;
}

static void put_number(FILE *file, long number) {
    fputc(number & 255, file), fputc(number >> 8 & 255, file);
}

// Little-endian 16-bit integers. For each layer: its rows, its width, and its weights in parts of UNIT.
static inline void save(Network *n, const char *folder) {
    FILE *file = open_weights(n, folder, "wb");
    EACH_LAYER(layer, n) {
        put_number(file, layer->rows), put_number(file, layer->width);
        for (int i = 0; i < layer->rows * layer->width; i++)
            put_number(file, lrintf(fmaxf(fminf(layer->weights[i], 15), -15) * UNIT));
    }
    if (fclose(file)) perror(n->name), exit(1);
}

static int get_number(const Network *n, FILE *file) {
    int low = fgetc(file), high = fgetc(file);
    if (high == EOF) fprintf(stderr, "%s.bin is cut short\n", n->name), exit(1);
    return (int16_t)(high << 8 | low);
}

static void load(Network *n, const char *folder) {
    FILE *file = open_weights(n, folder, "rb");
    EACH_LAYER(layer, n) {
        if (get_number(n, file) != layer->rows || get_number(n, file) != layer->width)
            fprintf(stderr, "%s.bin holds a network of another shape\n", n->name), exit(1);
        for (int i = 0; i < layer->rows * layer->width; i++)
            layer->weights[i] = get_number(n, file) / (float)UNIT;
        halve(layer);
    }
    fclose(file);
}
