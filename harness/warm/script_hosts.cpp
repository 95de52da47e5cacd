#include "harness/warm/host.hpp"

namespace banrye {

std::vector<WarmHost> script_hosts(const Program& /*program*/) {
  return {};
}

}  // namespace banrye
