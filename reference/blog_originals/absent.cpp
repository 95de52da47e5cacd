#include "reference/blog_originals/originals.hpp"

namespace banrye::blog_originals {

const Program kPuyo = nullptr;
const Program kLink = nullptr;

}  // namespace banrye::blog_originals
