// Preloaded into a host, this makes each of its syncs take 20 ms longer, on whichever thread.
#include <sys/syscall.h>
#include <unistd.h>

static int slowly(long call, int descriptor) {
  usleep(20000);
  return syscall(call, descriptor);
}

int fsync(int descriptor) { return slowly(SYS_fsync, descriptor); }
int fdatasync(int descriptor) { return slowly(SYS_fdatasync, descriptor); }
