// For LD_PRELOAD: /dev/input becomes the folder $DEVICES, whose files say "vendor product version buttons axes hats".
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/ioctl.h>
#include <unistd.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

static struct device { unsigned vendor, product, version, buttons, axes, hats; } devices[1024];

static const char *folder(const char *path) { return strcmp(path, "/dev/input") ? path : getenv("DEVICES"); }

DIR *opendir(const char *path) { return REAL(opendir)(folder(path)); }

int inotify_add_watch(int fd, const char *path, uint32_t mask) { return REAL(inotify_add_watch)(fd, folder(path), mask); }

int open(const char *path, int flags, ...) {
	va_list rest;
	va_start(rest, flags);
	int mode = va_arg(rest, int);
	va_end(rest);
	if (strncmp(path, "/dev/input/", 11)) return REAL(open)(path, flags, mode);

	char name[4096];
	snprintf(name, sizeof name, "%s/%s", getenv("DEVICES"), path + 11);
	FILE *file = fopen(name, "r");
	int ends[2];
	if (!file || pipe2(ends, O_NONBLOCK)) return -1;
	struct device *d = &devices[ends[0]];
	int read = fscanf(file, "%x %x %x %u %u %u", &d->vendor, &d->product, &d->version, &d->buttons, &d->axes, &d->hats);
	fclose(file);
	return read == 6 ? ends[0] : -1;
}

static void set(char *bits, unsigned first, unsigned count) {
	for (unsigned bit = first; bit < first + count; bit++) bits[bit / 8] |= 1 << bit % 8;
}

int ioctl(int fd, unsigned long request, ...) {
	va_list rest;
	va_start(rest, request);
	char *out = va_arg(rest, char *);
	va_end(rest);
	if (_IOC_TYPE(request) != 'E') return REAL(ioctl)(fd, request, out);

	struct device *d = &devices[fd];
	unsigned asked = _IOC_NR(request);
	memset(out, 0, _IOC_SIZE(request));
	if (request == EVIOCGID) *(struct input_id *)out = (struct input_id){BUS_USB, d->vendor, d->product, d->version};
	if (asked == _IOC_NR(EVIOCGNAME(0))) sprintf(out, "Pad %x", d->product);
	if (asked == _IOC_NR(EVIOCGBIT(0, 0))) set(out, EV_KEY, 1), set(out, EV_ABS, 1);
	if (asked == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) set(out, BTN_SOUTH, d->buttons);
	if (asked == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) set(out, ABS_X, d->axes), set(out, ABS_HAT0X, 2 * d->hats);
	if (asked >= _IOC_NR(EVIOCGABS(0))) *(struct input_absinfo *)out = (struct input_absinfo){.minimum = -1, .maximum = 1};
	return 0;
}
