// Serves the files of the web client.
#pragma once

#include "server/transport/http/message.h"
#include "server/transport/http/settings.h"

namespace parlour::http {

// /assets/NAME is that file. /docs/NAME is a page of the manual, as are /docs and /help. Any other
// path without a dot is index.html, which picks its own page.
Response ServeWebFile(const Request& request, const Settings& settings);

}  // namespace parlour::http
