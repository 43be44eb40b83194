package ptx

import "testing"

func TestReconvergence(t *testing.T) {
	runThreadTests(t, []threadTest{
		{name: "inside a branch", want: func(i int) int { return either(i < 4, 0xF, ^0xF) }, body: `
			setp.lt.u32 %p0, %t, 4; @%p0 bra LOW;
			activemask.b32 %r0; bra DONE;
		LOW: activemask.b32 %r0;
		DONE:`},
		{name: "at a join that comes first in the text", want: always(-1), body: `
			setp.lt.u32 %p0, %t, 4; @%p0 bra COLD;
		JOIN: activemask.b32 %r0; bra DONE;
		COLD: add.u32 %r1, %t, 1; bra JOIN;
		DONE:`},
		{name: "after a loop whose exit comes first in the text", want: always(-1), body: `
			mov.u32 %r1, %t; bra LOOP;
		AFTER: activemask.b32 %r0; bra DONE;
		LOOP: setp.eq.u32 %p0, %r1, 0; @%p0 bra AFTER;
			sub.u32 %r1, %r1, 1; bra LOOP;
		DONE:`},
		{name: "at each turn of a loop with two latches", want: always(-1), body: `
			mov.u32 %r0, -1; mov.u32 %r1, 0;
		LOOP: activemask.b32 %r2; and.b32 %r0, %r0, %r2;
			add.u32 %r1, %r1, 1; setp.gt.u32 %p0, %r1, 8; @%p0 bra DONE;
			setp.lt.u32 %p0, %t, %r1; @%p0 bra LOOP;
			add.u32 %r3, %r1, 1; bra LOOP;
		DONE:`},
		{name: "after a table of branches", want: func(i int) int { return -1 + i%3 }, body: `
			rem.u32 %r1, %t, 3; mov.u32 %r2, 0;
		TABLE: .branchtargets NONE, ONE, TWO;
			brx.idx %r1, TABLE;
		TWO: add.u32 %r2, %r2, 1;
		ONE: add.u32 %r2, %r2, 1;
		NONE: activemask.b32 %r0; add.u32 %r0, %r0, %r2;`},
		{name: "a partial warp", threads: 37, want: func(i int) int { return either(i < 32, -1, 31) }, body: `activemask.b32 %r0;`},
		{name: "a register that lives across turns", want: always(2), body: `
			mov.u32 %r1, 0;
		LOOP: setp.eq.u32 %p0, %r1, 0; @%p0 mov.u32 %r2, 2; mov.u32 %r0, %r2;
			add.u32 %r3, %r1, 7; sub.u32 %r1, %r3, 6; @%p0 bra LOOP;`},
	})
}

func TestForwardProgress(t *testing.T) {
	const counters = ".global .u32 lock, count;"
	runThreadTests(t, []threadTest{
		{name: "spin lock", blocks: 4, threads: 64, declarations: counters, want: always(256), body: `
		ACQUIRE: atom.acquire.gpu.cas.b32 %r1, [lock], 0, 1; setp.ne.u32 %p0, %r1, 0; @%p0 bra ACQUIRE;
			ld.relaxed.gpu.u32 %r2, [count]; add.u32 %r2, %r2, 1; st.relaxed.gpu.u32 [count], %r2;
			fence.sc.gpu; st.release.gpu.u32 [lock], 0;
		WAIT: ld.acquire.gpu.u32 %r0, [count]; setp.lt.u32 %p0, %r0, 256; @%p0 bra WAIT;`},
		{name: "lanes take turns from the last", threads: 64, declarations: counters, want: func(i int) int { return 63 - i }, body: `
			sub.u32 %r1, 63, %t;
		WAIT: ld.volatile.u32 %r0, [count]; setp.ne.u32 %p0, %r0, %r1; @%p0 bra WAIT;
			red.add.u32 [count], 1;`},
		{name: "spinning on a plain load", threads: 2, declarations: counters, want: always(1), body: `
			setp.eq.u32 %p0, %t, 1; @%p0 bra SET;
		WAIT: ld.u32 %r0, [count]; setp.eq.u32 %p0, %r0, 0; @%p0 bra WAIT;
		SET: mov.u32 %r0, 1; st.u32 [count], %r0;`},
	})
}

func TestBarriers(t *testing.T) {
	const exchange = ".shared .u32 s[128];"
	const publish = "mov.u32 %r1, s; mad.lo.u32 %r2, %t, 4, %r1; st.shared.u32 [%r2], %t;"
	const readOpposite = "xor.b32 %r3, %t, 63; mad.lo.u32 %r3, %r3, 4, %r1; ld.shared.u32 %r0, [%r3];"
	opposite := func(i int) int { return i%128 ^ 63 }
	runThreadTests(t, []threadTest{
		{name: "sync", blocks: 3, threads: 128, declarations: exchange, want: opposite, body: publish + "bar.sync 0;" + readOpposite},
		{name: "from two places", threads: 128, declarations: exchange, want: opposite, body: publish + `
			and.b32 %r4, %t, 1; setp.eq.u32 %p0, %r4, 0; @%p0 bra EVEN;
			barrier.sync 3; bra DONE;
		EVEN: barrier.sync 3;
		DONE:` + readOpposite},
		{name: "one for each half", threads: 128, declarations: exchange, want: opposite,
			body: publish + "shr.u32 %r4, %t, 6; bar.sync %r4, 64;" + readOpposite},
		{name: "arrive", threads: 64, declarations: exchange, want: func(i int) int { return either(i < 32, i^63, 0) }, body: publish + `
			setp.ge.u32 %p0, %t, 32; @%p0 bar.arrive 1, 64; @%p0 exit; bar.sync 1, 64;` + readOpposite},
		{name: "exited threads", threads: 128, want: func(i int) int { return either(i < 40, 40, 0) }, body: `
			setp.lt.u32 %p0, %t, 40; @!%p0 exit; barrier.red.popc.u32 %r0, 0, %p0;`},
		{name: "and, or", threads: 96, want: always(2), body: `
			setp.eq.u32 %p0, %t, 70; bar.red.and.pred %p1, 0, !%p0; bar.red.or.pred %p2, 0, %p0;
			selp.u32 %r1, 1, 0, %p1; selp.u32 %r2, 2, 0, %p2; or.b32 %r0, %r1, %r2;`},
		{name: "warp", declarations: exchange, want: func(i int) int { return i ^ 31 }, body: `
			setp.lt.u32 %p0, %t, 7; @%p0 bra LOW;` + publish + "bar.warp.sync -1; bra DONE; LOW:" + publish + `bar.warp.sync -1;
		DONE: xor.b32 %r3, %r2, 124; ld.shared.u32 %r0, [%r3];`},
	})
}

func TestCollectives(t *testing.T) {
	const odd = "and.b32 %r1, %t, 1; setp.ne.u32 %p0, %r1, 0;"
	runThreadTests(t, []threadTest{
		{name: "up", body: "shfl.sync.up.b32 %r0, %t, 3, 0x1800, -1;", want: func(i int) int { return either(i%8 < 3, i, i-3) }},
		{name: "down", body: "shfl.sync.down.b32 %r1|%p0, %t, 5, 31, -1; selp.b32 %r0, %r1, -1, %p0;",
			want: func(i int) int { return either(i < 27, i+5, -1) }},
		{name: "bfly in place", body: "mov.b32 %r0, %t; shfl.sync.bfly.b32 %r0, %r0, 1, 31, -1;", want: func(i int) int { return i ^ 1 }},
		{name: "idx", body: "shfl.sync.idx.b32 %r0, %t, 18, 0x101f, -1;", want: func(i int) int { return i&16 + 2 }},
		{name: "from two places", want: func(i int) int { return either(i%2 == 0, 100+i+1, i-1) }, body: odd + `
			@%p0 bra ODD; shfl.sync.bfly.b32 %r0, %t, 1, 31, -1; bra DONE;
		ODD: add.u32 %r2, %t, 100; shfl.sync.bfly.b32 %r0, %r2, 1, 31, -1;
		DONE:`},
		{name: "ballot", body: odd + "vote.sync.ballot.b32 %r0, !%p0, -1;", want: always(0x55555555)},
		{name: "votes of two teams", want: func(i int) int { return i % 2 }, body: odd + `
			shl.b32 %r2, 0x55555555, %r1; vote.sync.all.pred %p1, %p0, %r2; vote.sync.uni.pred %p2, %p0, %r2;
			and.pred %p1, %p1, %p2; selp.u32 %r0, 1, 0, %p1;`},
		{name: "exited members", want: func(i int) int { return either(i%2 == 0, 240, 0) },
			body: odd + "@!%p0 bra STAY; exit; STAY: redux.sync.add.u32 %r0, %t, -1;"},
		{name: "signed minimum", body: "sub.s32 %r1, %t, 9; redux.sync.min.s32 %r0, %r1, -1;", want: always(-9)},
		{name: "match any", body: "shr.u32 %r1, %t, 2; match.any.sync.b32 %r0, %r1, -1;", want: func(i int) int { return 15 << (i &^ 3) }},
		{name: "match all", body: "match.all.sync.b64 %r0|%p0, %out, -1;", want: always(0)},
		{name: "elect", body: "elect.sync _|%p0, -1; selp.u32 %r0, 1, 0, %p0;", want: func(i int) int { return either(i == 0, 1, 0) }},
		{name: "lane masks", body: "mov.u32 %r0, %lanemask_gt;", want: func(i int) int { return ^(1<<(i+1) - 1) }},
	})
}

const fibonacci = `
.func (.param .b32 result) fibonacci(.param .b32 n) {
	.reg .b32 %r<4>; .reg .pred %p;
	ld.param.b32 %r0, [n]; setp.lt.u32 %p, %r0, 2; @%p bra DONE;
	{ .param .b32 a, b; sub.u32 %r1, %r0, 1; st.param.b32 [a], %r1; call (b), fibonacci, (a); ld.param.b32 %r2, [b]; }
	{ .param .b32 a, b; sub.u32 %r1, %r0, 2; st.param.b32 [a], %r1; call (b), fibonacci, (a); ld.param.b32 %r3, [b]; }
	add.u32 %r0, %r2, %r3;
DONE: st.param.b32 [result], %r0; ret;
}`

const twoFunctions = `
.func (.reg .b32 y) twice(.reg .b32 x) { add.u32 y, x, x; ret; }
.func (.reg .b32 y) square(.reg .b32 x) { mul.lo.u32 y, x, x; ret; }
.global .u64 table[2] = {twice, square};`

func TestCalls(t *testing.T) {
	runThreadTests(t, []threadTest{
		{name: "recursion", declarations: fibonacci, want: func(i int) int { return []int{0, 1, 1, 2, 3, 5, 8, 13}[i%8] - 1 }, body: `
			.param .b32 a, b; and.b32 %r1, %t, 7; st.param.b32 [a], %r1; call (b), fibonacci, (a);
			ld.param.b32 %r1, [b]; activemask.b32 %r2; add.u32 %r0, %r1, %r2;`},
		{name: "through a table", declarations: twoFunctions, want: func(i int) int { return i * either(i%2 == 0, 2, i) }, body: `
			and.b32 %r1, %t, 1; mov.u64 %d0, table; mad.wide.u32 %d0, %r1, 8, %d0; ld.global.u64 %d1, [%d0];
		TYPE: .callprototype (.reg .b32 _) _ (.reg .b32 _);
			call (%r0), %d1, (%t), TYPE;`},
		{name: "a literal argument", declarations: twoFunctions, body: "call.uni (%r0), square, (12);", want: always(144)},
		{name: "by value", want: func(i int) int { return 2*i + 7 }, declarations: `
			.func (.param .align 8 .b8 result[8]) change(.param .align 8 .b8 pair[8]) {
				.reg .b64 %d; .reg .b32 %r<2>;
				mov.b64 %d, pair; cvta.local.u64 %d, %d; st.u32 [%d+4], 7; ld.v2.u32 {%r0, %r1}, [%d];
				st.param.v2.b32 [result], {%r0, %r1}; ret;
			}`, body: `
			.param .align 8 .b8 a[8], b[8]; st.param.v2.b32 [a], {%t, %t}; call (b), change, (a);
			ld.param.v2.b32 {%r1, %r2}, [b]; add.u32 %r0, %r1, %r2; add.u32 %r0, %r0, %t;`},
		{name: "a barrier and an exit in a callee", threads: 64, want: func(i int) int { return either(i < 50, 1, 0) }, declarations: `
			.func meet(.reg .b32 t) { .reg .pred %p; setp.ge.u32 %p, t, 50; @%p exit; barrier.sync 0; ret; }`,
			body: "call meet, (%t); mov.u32 %r0, 1;"},
		{name: "alloca", want: func(i int) int { return i }, body: `
			stacksave.u64 %d0; mad.wide.u32 %d1, %t, 4, 4; alloca.u64 %d2, %d1, 16; add.u64 %d3, %d2, %d1;
			st.local.u32 [%d3+-4], %t; ld.local.u32 %r0, [%d3+-4]; stackrestore.u64 %d0;`},
	})
}

func TestInitialValues(t *testing.T) {
	runThreadTests(t, []threadTest{
		{name: "rows", declarations: ".const .s16 m[][4] = {{1}, {2, -3}};", threads: 8,
			body: "mov.u32 %r1, m; mad.lo.u32 %r1, %t, 2, %r1; ld.const.s16 %r0, [%r1];",
			want: func(i int) int { return []int{1, 0, 0, 0, 2, -3, 0, 0}[i] }},
		{name: "a generic address", declarations: ".const .u32 c[2] = {5, 6}; .global .u64 p = generic(c)+4;",
			body: "ld.global.u64 %d0, [p]; ld.u32 %r0, [%d0];", want: always(6)},
		{name: "an address in bytes", want: always(6), body: "ld.global.u64 %d0, [p]; ld.u32 %r0, [%d0];", declarations: `
			.global .u32 g[2] = {5, 6};
			.global .align 8 .u8 p[8] = {0xFF(generic(g)+4), 0xFF00(generic(g)+4), 0xFF0000(generic(g)+4), 0xFF000000(generic(g)+4),
				0xFF00000000(generic(g)+4), 0xFF0000000000(generic(g)+4), 0, 0};`},
	})
}
