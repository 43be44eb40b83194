// Each program defines run, which reports numbers with put. It is built both as CUDA and for the
// host, and the two must report the same.
typedef unsigned long long u64;
typedef long long i64;
typedef unsigned u32;

#ifdef __CUDA__
#define DEVICE __attribute__((device))
#define CONSTANT __attribute__((constant))
#define SHARED __attribute__((shared))
#else
#define DEVICE
#define CONSTANT
#define SHARED static
#endif
#define OUTLINE DEVICE __attribute__((noinline))

struct Output {
  u64 *next;
  DEVICE void put(u64 x) { *next++ = x; }
};

DEVICE void run(u64 seed, Output &out);

#ifdef __CUDA__
extern "C" __attribute__((global)) void k(const u64 *in, u64 *words) {
  Output out{words};
  run(*in, out);
}
#else
extern "C" long write(int, const void *, unsigned long);
static u64 words[256];
static volatile u64 input = SEED;
int main() {
  Output out{words};
  run(input, out);
  write(1, words, sizeof words);
}
#endif
