#include "harness/warm/host.hpp"

namespace banrye {

std::vector<WarmHost> native_hosts(const Program& /*program*/) {
  return {};
}

}  // namespace banrye
