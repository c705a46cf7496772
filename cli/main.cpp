#include "cli/commands/commands.h"
#include "probes/system/system_calls.h"

int main(int argc, char** argv) {
  return cudavet::run_application(cudavet::os::start_up(argc, argv));
}
