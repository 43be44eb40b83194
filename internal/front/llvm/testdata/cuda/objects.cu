// Virtual calls, tables of function pointers, member pointers, templates, lambdas and aliases.
#include "prelude.h"

struct Shape {
  int scale;
  DEVICE Shape(int scale) : scale(scale) {}
  DEVICE virtual i64 area() const { return scale; }
  DEVICE i64 twice() const { return 2 * area(); }
};
struct Named {
  char letter = 'n';
  DEVICE virtual int name() const { return letter; }
};
struct Square : virtual Shape {
  DEVICE Square(int side) : Shape(side) {}
  DEVICE i64 area() const override { return i64(scale) * scale; }
};
struct Cube : Named, Square {
  DEVICE Cube(int side) : Shape(side), Square(0) {}
  DEVICE i64 area() const override { return 6 * Square::area(); }
  DEVICE int name() const override { return letter + scale; }
};

OUTLINE i64 ask(const Shape &s, i64 (Shape::*question)() const) { return (s.*question)(); }
OUTLINE int nameOf(const Named *n) { return n->name(); }

template <int N> DEVICE u64 mix(u64 x) { return (x ^ x >> N) * (2 * N + 1); }
struct Entry {
  char tag;
  u64 (*apply)(u64);
  const char *text;
};
DEVICE Entry table[] = {{1, mix<3>, "three"}, {2, mix<17>, "seventeen" + 5}, {3, mix<40>, nullptr}};
CONSTANT short steps[2][3] = {{1, -2, 3}, {-4}};
DEVICE int counters[4] = {5, 6, 7, 8};
DEVICE int *third = &counters[2];

extern "C" OUTLINE u64 fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
extern "C" DEVICE u64 rabbits(int n) __attribute__((alias("fibonacci")));

template <class F> OUTLINE u64 repeat(int n, F f) {
  u64 total = 0;
  for (int i = 0; i < n; i++) total += f(i);
  return total;
}

DEVICE void run(u64 seed, Output &out) {
  Shape shape(seed & 15);
  Square square(seed >> 4 & 255);
  Cube cube(seed >> 12 & 255);
  const Shape *all[] = {&shape, &square, &cube};
  for (const Shape *s : all) {
    out.put(ask(*s, &Shape::area));
    out.put(ask(*s, &Shape::twice));
  }
  out.put(nameOf(&cube));
  for (u64 i = seed; i != seed + 3; i++) {
    const Entry &e = table[i % 3];
    out.put(e.apply(seed) + e.tag + (e.text ? e.text[1] : 0) + steps[i & 1][i % 3]);
  }
  out.put(third[seed & 1]++ + counters[3]);
  out.put(rabbits(seed % 5 + 6));
  out.put(repeat(seed % 7 + 2, [=, &square](int i) { return seed * i + square.area(); }));
}
