// A network with on-or-off inputs and two rectified layers, trained with Adam.
#pragma once
#include <math.h>
#include <stdio.h>

#include "table.h"

enum { WIDE = 256, NARROW = 64, BATCH = 512, UNIT = 2048 };

typedef struct {
    const char *name;
    int inputs, outputs, size, pending, steps;
    float rate, *weights, *slopes, *drift, *spread;
} Network;

typedef struct { int size, on[96]; } Inputs;
typedef struct { int firing, fired[WIDE + 1]; float wide[WIDE], narrow[NARROW]; } Pass;

// The layout of the weights: a row for each input, a bias and a row for each wide unit, and for
// each output its row and then its bias.
static inline int wide_row(int input) { return input * WIDE; }
static inline int narrow_row(const Network *n, int unit) { return n->inputs * WIDE + (unit + 1) * NARROW; }
static inline int output_row(const Network *n, int output) { return narrow_row(n, WIDE) + output * (NARROW + 1); }
static inline void turn_on(Inputs *inputs, int input) { inputs->on[inputs->size++] = input; }

static void create(Network *n) {
    n->size = output_row(n, n->outputs);
    float **arrays[] = {&n->weights, &n->slopes, &n->drift, &n->spread};
    for (int i = 0; i < 4; i++) {
        size_t bytes = (n->size / 16 + 1) * 64;
        *arrays[i] = memset(aligned_alloc(64, bytes), 0, bytes);
    }
    for (int i = 0; i < n->size; i++)
        n->weights[i] = (below(2001) / 1000.f - 1) * (i < output_row(n, 0) ? .11f : .02f);
}

typedef float Lanes __attribute__((vector_size(32), aligned(4)));

static inline void forward(const Network *n, const Inputs *inputs, Pass *restrict pass) {
    for (int from = 0; from < WIDE; from += 64) {  // As many as the registers hold.
        Lanes sums[8] = {0};
        for (int i = 0; i < inputs->size; i++) {
            const Lanes *row = (const Lanes *)(n->weights + wide_row(inputs->on[i]) + from);
            for (int j = 0; j < 8; j++) sums[j] += row[j];
        }
        for (int j = 0; j < 8; j++) ((Lanes *)(pass->wide + from))[j] = sums[j];
    }
    int firing = 0;
    for (int j = 0; j < WIDE; j++) pass->fired[firing] = j, firing += pass->wide[j] > 0;
    pass->firing = firing;
    Lanes sums[NARROW / 8] = {0};
    const float *bias = n->weights + narrow_row(n, -1);
    for (int i = 0; i < firing; i++) {
        const Lanes *row = (const Lanes *)(bias + (pass->fired[i] + 1) * NARROW);
        float level = pass->wide[pass->fired[i]];
        for (int j = 0; j < NARROW / 8; j++) sums[j] += level * row[j];
    }
    for (int j = 0; j < NARROW / 8; j++) ((Lanes *)pass->narrow)[j] = sums[j];
    for (int j = 0; j < NARROW; j++) pass->narrow[j] = fmaxf(pass->narrow[j] + bias[j], 0);
}

static inline float output(const Network *n, const Pass *pass, int which) {
    const float *row = n->weights + output_row(n, which);
    float sum = row[NARROW];
    for (int j = 0; j < NARROW; j++) sum += row[j] * pass->narrow[j];
    return sum;
}

static void softmax(const Network *n, const Pass *pass, int first, int size, float *shares) {
    float total = 0;
    for (int i = 0; i < size; i++) total += shares[i] = expf(fminf(output(n, pass, first + i), 60));
    for (int i = 0; i < size; i++) shares[i] /= total;
}

static void step(Network *n) {
    float *restrict w = n->weights, *restrict g = n->slopes, *restrict m = n->drift, *restrict v = n->spread;
    float rate = n->rate * sqrtf(1 - powf(.998f, ++n->steps)), kept = 1 - .02f * n->rate;
    for (int i = 0, size = n->size; i < size; i++) {
        m[i] += .1f * (g[i] - m[i]), v[i] += .002f * (g[i] * g[i] - v[i]), g[i] = 0;
        w[i] = kept * w[i] - rate * m[i] / sqrtf(v[i] + 1e-4f);
    }
}

// `errors` are the slopes of the loss for the outputs listed in `which`.
static void learn(Network *n, const Inputs *inputs, const Pass *pass, int size, const int *which,
                  const float *errors) {
    float narrow[NARROW] = {0}, wide[WIDE] = {0};
    const float *restrict w = n->weights;
    float *restrict g = n->slopes;
    for (int i = 0; i < size; i++) {
        int row = output_row(n, which[i]);
        for (int j = 0; j < NARROW; j++)
            narrow[j] += errors[i] * w[row + j], g[row + j] += errors[i] * pass->narrow[j];
        g[row + NARROW] += errors[i];
    }
    float *bias = g + narrow_row(n, -1);
    for (int j = 0; j < NARROW; j++) bias[j] += narrow[j] = pass->narrow[j] > 0 ? narrow[j] : 0;
    for (int i = 0; i < pass->firing; i++) {
        int unit = pass->fired[i], row = narrow_row(n, unit);
        float sum = 0, level = pass->wide[unit];
        for (int j = 0; j < NARROW; j++) sum += narrow[j] * w[row + j], g[row + j] += narrow[j] * level;
        wide[unit] = sum;
    }
    for (int i = 0; i < inputs->size; i++) {
        float *row = g + wide_row(inputs->on[i]);
        for (int j = 0; j < WIDE; j++) row[j] += wide[j];
    }
    if (++n->pending == BATCH) n->pending = 0, step(n);
}

static FILE *open_weights(const Network *n, const char *folder, const char *mode) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s.bin", folder, n->name);
    FILE *file = fopen(path, mode);
    if (!file) perror(path), exit(1);
    return file;
}

// Little-endian 16-bit integers: the four sizes, and then the weights in parts of UNIT.
static void save(const Network *n, const char *folder) {
    FILE *file = open_weights(n, folder, "wb");
    int sizes[] = {n->inputs, WIDE, NARROW, n->outputs};
    for (int i = -4; i < n->size; i++) {
        long value = i < 0 ? sizes[i + 4] : lrintf(fmaxf(fminf(n->weights[i], 15), -15) * UNIT);
        fputc(value & 255, file), fputc(value >> 8 & 255, file);
    }
    if (fclose(file)) perror(n->name), exit(1);
}

static void load(Network *n, const char *folder) {
    FILE *file = open_weights(n, folder, "rb");
    for (int i = -4; i < n->size; i++) {
        int low = fgetc(file), high = fgetc(file);
        if (high == EOF) fprintf(stderr, "%s.bin is too short\n", n->name), exit(1);
        if (i >= 0) n->weights[i] = (int16_t)(low | high << 8) / (float)UNIT;
    }
    fclose(file);
}
