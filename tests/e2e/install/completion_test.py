"""Tab completes commands, flags and values, in real shells on a terminal."""

import shutil

from installed import Installed, output_of

# What is typed before Tab, and the arguments that the program then gets.
LINES = {
    "parlour hos": "host",
    "parlour host cou": "host countdown",
    "parlour --name host jo": "--name host join",
    "parlour host lock --dig": "host lock --digits",
    "parlour host number --dig": "host number --dig",
    "parlour host lock --bot-l": "host lock --bot-level",
    "parlour host lock --mode d": "host lock --mode duel",
    "parlour host lock --mode=t": "host lock --mode=turns",
    "parlour host --bot-level=easy nu": "host --bot-level=easy number",
    "parlour ratings nu": "ratings number",
    "parlour --name ho": "--name ho",
    "parlour --tls-ca /etc/os-rel": "--tls-ca /etc/os-release",
    "parlour-server --hist": "--history-days",
    "parlour-server --config=/etc/os-rel": "--config=/etc/os-release",
}


class Completion(Installed):
    def check(self, shell: str, startup_file: str, startup: str) -> None:
        """The start-up file loads the completion, and fakes each program to log its arguments."""
        self.need(shutil.which(shell), f"Not installed: {shell}.")
        (self.home / startup_file).parent.mkdir(parents=True, exist_ok=True)
        (self.home / startup_file).write_text(startup)
        environment = self.environment | {"TERM": "vt100", "SHARE": str(self.prefix / "share")}
        keys = "".join(f"{line}\t\n" for line in LINES) + "exit\n"
        screen = output_of("script", "-qec", shell, "/dev/null", env=environment, typed=keys)
        self.assertEqual((self.home / "got").read_text().splitlines(), [*LINES.values()], screen)

    def test_bash_completes(self) -> None:
        startup = """
            for file in "$SHARE"/bash-completion/completions/*; do source "$file"; done
            parlour() { echo "$*" >>~/got; }
            parlour-server() { parlour "$@"; }"""
        self.check("bash", ".bashrc", startup)

    def test_zsh_completes(self) -> None:
        startup = """
            fpath+=("$SHARE/zsh/site-functions")
            autoload compinit && compinit -u
            parlour parlour-server() { print -r -- "$*" >>~/got; }"""
        self.check("zsh", ".zshrc", startup)

    def test_fish_completes(self) -> None:
        # Without this folder, fish reads every manual page in the background.
        (self.home / ".local/share/fish/generated_completions").mkdir(parents=True)
        startup = """
            set -p fish_complete_path $SHARE/fish/vendor_completions.d
            function parlour; echo "$argv" >>~/got; end
            function parlour-server; echo "$argv" >>~/got; end"""
        self.check("fish", ".config/fish/config.fish", startup)
