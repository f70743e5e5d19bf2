// Preloaded into a host, this makes each of its syncs take 20 ms longer, on whichever thread.
// It counts them too, by adding a byte for each to the file that SYNC_LOG names.
#include <fcntl.h>
#include <stdlib.h>
#include <sys/syscall.h>
#include <unistd.h>

static int slowly(long call, int descriptor) {
  int log = open(getenv("SYNC_LOG"), O_WRONLY | O_APPEND);
  if (write(log, ".", 1) != 1) abort();
  close(log);
  usleep(20000);
  return syscall(call, descriptor);
}

int fsync(int descriptor) { return slowly(SYS_fsync, descriptor); }
int fdatasync(int descriptor) { return slowly(SYS_fdatasync, descriptor); }
