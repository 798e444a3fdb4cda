#include "signals.h"

#include "bytes.h"
#include "status.h"

#include <signal.h>
#include <stdatomic.h>
#include <string.h>
#include <unistd.h>

enum { ABANDONED = -1 };

// Signal handlers can reach only globals.
static atomic_int holders;
static atomic_int cause; // 0, ABANDONED or a signal
static atomic_flag is_ending = ATOMIC_FLAG_INIT;
static atomic_bool interrupt_is_expected;

static void say(const char *message) {
    const ssize_t written = write(STDERR_FILENO, message, strlen(message));
    (void)written; // there is nowhere left to report a failure
}

static void end_unless_held(void) {
    if (holders > 0 || atomic_flag_test_and_set(&is_ending)) return;
    if (cause == ABANDONED) _exit(STATUS_TROUBLE);
    if (interrupt_is_expected) _exit(STATUS_OK);
    say(isatty(STDERR_FILENO) ? "\r\033[Kvtc: interrupted\n" : "vtc: interrupted\n");
    // Dying by the signal tells a calling shell or make to stop too.
    signal(cause, SIG_DFL);
    raise(cause);
}

static _Noreturn void await_end(void) {
    end_unless_held();
    for (;;) pause();
}

static void on_interrupt(int number) {
    cause = number;
    end_unless_held();
}

void signals_ignore_write_failures(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

void signals_catch_interrupts(bool is_expected) {
    static const int interrupts[] = {SIGINT, SIGTERM, SIGHUP};
    const struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = SA_RESTART};
    interrupt_is_expected = is_expected;
    for (size_t i = 0; i < LENGTH_OF(interrupts); i++) {
        struct sigaction inherited;
        sigaction(interrupts[i], &action, &inherited);
        if (inherited.sa_handler == SIG_IGN) sigaction(interrupts[i], &inherited, NULL); // nohup
    }
}

void signals_hold(void) {
    holders++;
    if (cause != 0) signals_release();
}

void signals_release(void) {
    holders--;
    if (cause != 0) await_end();
}

void signals_abandon(const char *message) {
    if (atomic_exchange(&cause, ABANDONED) != ABANDONED) say(message);
    await_end();
}
