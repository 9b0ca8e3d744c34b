// Restores the terminal when a signal kills the program, as in a crash, and no destructor runs.
#pragma once

#include <termios.h>

#include <string_view>

namespace parlour::client::screen {

// On such a signal, the handler writes the escape sequences in `codes` and restores `modes`. Then
// the signal has its default effect.
void RestoreTerminalOnCrash(const termios& modes, std::string_view codes);
void CancelTerminalRestore();

}  // namespace parlour::client::screen
