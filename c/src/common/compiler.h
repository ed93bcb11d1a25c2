/* Hints to the compiler, and the two macros by which an error returns. Decoding is fast only if its common path is
 * one function and its rare paths are out of the way, so functions say which they are: MKV_INLINE or MKV_OUTLINE.
 *
 * A build for size leaves MKV_INLINE to the compiler, and corrects it where it judges badly: a helper that is marked
 * MKV_ONE_COPY is always called, and an MKV_TINY one, which is shorter than a call, never is. MKV_OUTLINE still holds,
 * since one huge function spends bytes on long jumps and spills, but MKV_APART_FOR_SPEED, which is otherwise the same,
 * does not. */

/* A shortcut, which only does faster what the code beside it does, asks this first. */
#if defined(__OPTIMIZE_SIZE__)
#define MKV_FOR_SPEED 0
#else
#define MKV_FOR_SPEED 1
#endif

#if defined(__GNUC__) && MKV_FOR_SPEED
#define MKV_INLINE static inline __attribute__((always_inline))
#define MKV_OUTLINE static __attribute__((noinline))
#define MKV_ONE_COPY
#define MKV_PREFETCH(address) __builtin_prefetch((const void *)(address))
#define MKV_RARELY(condition) __builtin_expect(!!(condition), 0)
#elif defined(__GNUC__)
#define MKV_INLINE static __attribute__((unused))
#define MKV_OUTLINE static __attribute__((noinline))
#define MKV_ONE_COPY __attribute__((noinline))
#define MKV_PREFETCH(address) ((void)sizeof(address))
#define MKV_RARELY(condition) (condition)
#elif defined(_MSC_VER)
#define MKV_INLINE static __forceinline
#define MKV_OUTLINE static __declspec(noinline)
#define MKV_ONE_COPY
#define MKV_PREFETCH(address) ((void)sizeof(address))
#define MKV_RARELY(condition) (condition)
#else
#define MKV_INLINE static inline
#define MKV_OUTLINE static
#define MKV_ONE_COPY
#define MKV_PREFETCH(address) ((void)sizeof(address))
#define MKV_RARELY(condition) (condition)
#endif

#if defined(__GNUC__)
#define MKV_TINY static inline __attribute__((always_inline))
#else
#define MKV_TINY MKV_INLINE
#endif

#if MKV_FOR_SPEED
#define MKV_APART_FOR_SPEED MKV_OUTLINE
#else
#define MKV_APART_FOR_SPEED MKV_INLINE
#endif

#if !MKV_FOR_SPEED
#define MKV_UNROLLED
#elif defined(__clang__)
#define MKV_UNROLLED _Pragma("clang loop unroll_count(4)")
#elif defined(__GNUC__) && __GNUC__ >= 8
#define MKV_UNROLLED _Pragma("GCC unroll 4")
#else
#define MKV_UNROLLED
#endif

/* Between these is code that loads a model, reads an index or sets up a module's decoding. In a build for size, clang is
 * told to give up all speed there, as gcc does by itself. */
#if defined(__clang__) && __clang_major__ >= 10 && !MKV_FOR_SPEED
#define MKV_SMALLEST_BEGIN _Pragma("clang attribute push(__attribute__((minsize)), apply_to = function)")
#define MKV_SMALLEST_END _Pragma("clang attribute pop")
#else
#define MKV_SMALLEST_BEGIN
#define MKV_SMALLEST_END
#endif

/* The first is for a function that returns int, and the second for one that returns a status. */
#define MKV_REQUIRE(condition) do { if (MKV_RARELY(!(condition))) return 0; } while (0)
#define MKV_TRY(call) do { markv_status status_ = (call); if (status_ != MARKV_OK) return status_; } while (0)

/* Two hooks for tests: one lets a fuzzer past the checksums, and one shows a sanitizer where each array ends. */
#ifndef MKV_CHECKSUMS
#define MKV_CHECKSUMS 1
#endif
#ifndef MKV_FENCE
#define MKV_FENCE(array, size, gap) ((void)0)
#endif
