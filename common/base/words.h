// Finds a name in a line of text.
#pragma once

#include <string>

namespace parlour {

// Replaces `words` in any letter case, except where it is part of a longer word or of
// `replacement`. In scripts that put no spaces between words, it is replaced everywhere. All three
// are UTF-8.
std::string ReplaceWords(const std::string& text, const std::string& words,
                         const std::string& replacement);

}  // namespace parlour
