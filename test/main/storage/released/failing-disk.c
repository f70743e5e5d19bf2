// Preloaded into a command, this counts the calls that change anything under FAULT_FOLDER. At call
// number FAULT_AT, FAULT says what happens: "kill", "full" (from then on) or "error" (that once).
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int calls;

static int fails(const char *path) {
  const char *folder = getenv("FAULT_FOLDER"), *fault = getenv("FAULT");
  if (strncmp(path, folder, strlen(folder)) != 0) return 0;
  int past = ++calls - atoi(getenv("FAULT_AT"));
  int full = strcmp(fault, "full") == 0;
  if (past < 0 || (past > 0 && !full)) return 0;
  if (strcmp(fault, "kill") == 0) raise(SIGKILL);
  errno = full ? ENOSPC : EIO;
  return 1;
}

static int fails_on(int descriptor) {
  char link[32], path[4096] = "";
  snprintf(link, sizeof link, "/proc/self/fd/%d", descriptor);
  return readlink(link, path, sizeof path - 1) > 0 && fails(path);
}

__attribute__((destructor)) static void report(void) { fprintf(stderr, "calls: %d\n", calls); }

#define REAL(name) ((typeof(&name))dlsym(RTLD_NEXT, #name))

ssize_t write(int to, const void *bytes, size_t size) {
  return fails_on(to) ? -1 : REAL(write)(to, bytes, size);
}
ssize_t pwrite64(int to, const void *bytes, size_t size, off64_t at) {
  return fails_on(to) ? -1 : REAL(pwrite64)(to, bytes, size, at);
}
int ftruncate64(int file, off64_t size) { return fails_on(file) ? -1 : REAL(ftruncate64)(file, size); }
int fsync(int file) { return fails_on(file) ? -1 : REAL(fsync)(file); }
int fdatasync(int file) { return fails_on(file) ? -1 : REAL(fdatasync)(file); }
int rename(const char *from, const char *to) { return fails(from) ? -1 : REAL(rename)(from, to); }
int unlink(const char *path) { return fails(path) ? -1 : REAL(unlink)(path); }
int mkdir(const char *path, mode_t mode) { return fails(path) ? -1 : REAL(mkdir)(path, mode); }
int rmdir(const char *path) { return fails(path) ? -1 : REAL(rmdir)(path); }
