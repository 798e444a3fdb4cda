#include "io.h"

#include "escape.h"
#include "vtc.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

enum { READ_BYTES = 16 << 10 };

// A parent process may have left a shared pipe or terminal non-blocking.
static bool should_retry(int file, short readiness) {
    if (errno != EAGAIN) return errno == EINTR;
    poll(&(struct pollfd){.fd = file, .events = readiness}, 1, -1);
    return true;
}

int read_descriptor(int file, Text *contents) {
    text_truncate(contents, 0);
    while (contents->length <= VTC_MAX_INPUT_BYTES) {
        if (contents->length + 1 >= contents->capacity) text_reserve(contents, READ_BYTES);
        const ssize_t count = read(file, contents->data + contents->length,
                                   contents->capacity - contents->length - 1);
        if (count == 0) break;
        if (count > 0) contents->length += (size_t)count;
        if (count < 0 && !should_retry(file, POLLIN)) return errno;
    }
    return 0;
}

int read_path(const char *path, Text *contents) {
    const int file = open(path, O_RDONLY);
    if (file < 0) return errno;
    const int error = read_descriptor(file, contents);
    close(file);
    return error;
}

int write_all(int file, const char *bytes, size_t length) {
    for (size_t done = 0; done < length;) {
        const ssize_t count = write(file, bytes + done, length - done);
        if (count >= 0) done += (size_t)count;
        if (count < 0 && !should_retry(file, POLLOUT)) return errno;
    }
    return 0;
}

void occupy_standard_streams(void) {
    struct pollfd streams[] = {{.fd = STDIN_FILENO}, {.fd = STDOUT_FILENO}, {.fd = STDERR_FILENO}};
    poll(streams, LENGTH_OF(streams), 0);
    for (size_t i = 0; i < LENGTH_OF(streams); i++)
        if (streams[i].revents & POLLNVAL) open("/dev/null", i == 0 ? O_WRONLY : O_RDONLY);
}

void add_complaint(Text *out, const char *message) {
    text_add(out, "vtc: ");
    escape_plain(out, message);
    text_add_char(out, '\n');
}

void vcomplain(const char *format, va_list arguments) {
    Text message = {0};
    Text line = {0};
    text_vprintf(&message, format, arguments);
    add_complaint(&line, message.data);
    write_all(STDERR_FILENO, line.data, line.length);
    text_free(&message);
    text_free(&line);
}

void complain(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vcomplain(format, arguments);
    va_end(arguments);
}
