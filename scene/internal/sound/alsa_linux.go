package sound

// With no sound card, ALSA prints a screenful to standard error. The player gets one line from us instead.

/*
#cgo pkg-config: alsa
#include <alsa/asoundlib.h>

static void discard(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void quieten(void) { snd_lib_error_set_handler(discard); }
*/
import "C"

func init() { C.quieten() }
