/* Loaded with LD_PRELOAD. While the file $FAILING/reads or $FAILING/writes exists, those calls
   fail with EIO on every file under $FAILING/data. A database's first page can still be read. */
#define _GNU_SOURCE
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/syscall.h>
#include <unistd.h>

static int fails(int file, const char *calls) {
  char name[4096], path[4096] = "";
  int before = errno;
  snprintf(name, sizeof name, "%s/%s", getenv("FAILING"), calls);
  if (access(name, F_OK) == 0) {
    snprintf(name, sizeof name, "/proc/self/fd/%d", file);
    readlink(name, path, sizeof path - 1);
  }
  snprintf(name, sizeof name, "%s/data/", getenv("FAILING"));
  int failing = strncmp(path, name, strlen(name)) == 0;
  errno = failing ? EIO : before;
  return failing;
}

ssize_t read(int file, void *to, size_t size) {
  return fails(file, "reads") ? -1 : syscall(SYS_read, file, to, size);
}

ssize_t pread64(int file, void *to, size_t size, off64_t at) {
  return at >= 4096 && fails(file, "reads") ? -1 : syscall(SYS_pread64, file, to, size, at);
}

ssize_t pwrite64(int file, const void *from, size_t size, off64_t at) {
  return fails(file, "writes") ? -1 : syscall(SYS_pwrite64, file, from, size, at);
}

int fsync(int file) { return fails(file, "writes") ? -1 : syscall(SYS_fsync, file); }
