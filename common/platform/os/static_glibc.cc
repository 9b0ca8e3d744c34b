// Linked only into the Linux download. A static glibc would load the system's own look-up modules,
// which belong to another glibc and can crash it. So it uses only the two that are built in.
#include <nss.h>

#include <initializer_list>

namespace {

[[gnu::constructor]] void UseOnlyBuiltInLookUps() {
  __nss_configure_lookup("hosts", "files dns");
  for (const char* database : {"passwd", "services"}) __nss_configure_lookup(database, "files");
}

}  // namespace
