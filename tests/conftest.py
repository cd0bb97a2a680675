import os
import signal

# The tests must not depend on the developer's language or terminal.
for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "COLUMNS", "NO_COLOR", "MINDBUG_SETS"):
    os.environ.pop(name, None)
os.environ["LANG"] = "C.UTF-8"
os.environ["XDG_CONFIG_HOME"] = os.devnull  # nor on their saved preference
# A shell starts a background job with Ctrl-C ignored, and its children would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
