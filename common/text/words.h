// Finds a name in a line of text. All the texts are UTF-8.
#pragma once

#include <string>

namespace parlour {

// Whether `words` are there in any letter case, other than as part of a longer word. In scripts
// that put no spaces between words, any occurrence counts.
bool HasWords(const std::string& text, const std::string& words);

// Replaces such occurrences of a name, except inside `replacement`. A name that is one plain word,
// such as Will, may also be an ordinary word. So it is replaced only where punctuation sets it
// apart, or where it has a capital inside a sentence: in "Hello, will!" and "Well done Will", but
// not in "I will start" or "Will you start?".
std::string ReplaceName(const std::string& text, const std::string& name,
                        const std::string& replacement);

}  // namespace parlour
