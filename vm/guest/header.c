// SPDX-License-Identifier: MIT OR GPL-2.0
/*
 * A Raspberry Pi's header for the guest's kernel: a gpiochip with interrupts, the bus i2c-1 and
 * /proc/device-tree. Load it in the virtual machine only.
 *
 * Whatever is wired to the header is played by vm/chips.py, in lines of text on /dev/header.
 *
 *   To the host                                From the host
 *   write HEX       bytes for the panel        press PIN MS   ground a pin for that long
 *   read            asks for its status        status BYTE 0  the answer to "read"
 *   edge PIN 0|1 NS an output changed          panel 0|1 0    whether the panel acknowledges
 *   released PIN    a press is over
 */
#include <linux/delay.h>
#include <linux/gpio/driver.h>
#include <linux/i2c.h>
#include <linux/irq.h>
#include <linux/kfifo.h>
#include <linux/miscdevice.h>
#include <linux/module.h>
#include <linux/pinctrl/pinconf-generic.h>
#include <linux/proc_fs.h>
#include <linux/seq_file.h>
#include <linux/timer.h>

#define PINS 54
#define LAST_PULLED_UP 8 /* at power-on; the others are pulled down */
#define PANEL_ADDRESS 0x3c
#define MICROSECONDS_PER_BYTE 23 /* nine bits at 400 kHz */
#define LONGEST_WRITE 64 /* all that %ph prints; the box sends 33 bytes at most */

/* Lines to the host */

static DEFINE_KFIFO(outbox, char, 1 << 20);
static DEFINE_SPINLOCK(outbox_lock);
static DECLARE_WAIT_QUEUE_HEAD(outbox_reader);

static __printf(2, 3) void tell_host(bool urgent, const char *format, ...)
{
	char line[2 * LONGEST_WRITE + 16];
	unsigned long flags;
	va_list values;
	int length;

	va_start(values, format);
	length = vscnprintf(line, sizeof(line), format, values);
	va_end(values);
	spin_lock_irqsave(&outbox_lock, flags);
	if (kfifo_avail(&outbox) >= length)
		kfifo_in(&outbox, line, length);
	spin_unlock_irqrestore(&outbox_lock, flags);
	if (urgent)
		wake_up(&outbox_reader);
}

/* Pins */

enum pull { FLOATING, PULL_UP, PULL_DOWN };

static struct pin {
	bool is_output, driven_high, grounded, level, masked;
	bool level_was_read;
	ktime_t release_at;
	enum pull pull;
	unsigned int interrupt_edges;
	struct timer_list release;
} pins[PINS];

static struct gpio_chip chip;

/* How often each pin was written, changed or not: /sys/module/header/parameters/writes. */
static unsigned long writes[PINS];
module_param_array(writes, ulong, NULL, 0444);

static bool level_of(const struct pin *pin)
{
	if (pin->is_output)
		return pin->driven_high;
	if (pin->grounded)
		return false;
	return pin->pull == FLOATING ? pin->level : pin->pull == PULL_UP;
}

static void update_level(unsigned int number)
{
	struct pin *pin = &pins[number];
	bool level = level_of(pin);
	unsigned int edge = level ? IRQ_TYPE_EDGE_RISING : IRQ_TYPE_EDGE_FALLING;

	if (level == pin->level)
		return;
	pin->level = level;
	/* A tone is thousands of edges a second, so they wait for the next batch. */
	if (pin->is_output)
		tell_host(false, "edge %u %d %llu\n", number, level, ktime_get_ns());
	if (!pin->masked && (pin->interrupt_edges & edge))
		generic_handle_domain_irq_safe(chip.irq.domain, number);
}

/* The guest times a press itself, so that a busy host does not change its length. */
static void press(unsigned int number, unsigned int milliseconds)
{
	struct pin *pin = &pins[number];

	pin->grounded = true;
	pin->level_was_read = false;
	update_level(number);
	pin->release_at = ktime_add_ms(ktime_get(), milliseconds);
	mod_timer(&pin->release, jiffies + 1);
}

static void release(struct timer_list *timer)
{
	struct pin *pin = container_of(timer, struct pin, release);
	unsigned int number = pin - pins;
	/*
	 * The kernel tells an edge's direction by reading the pin in a thread. A host can freeze the
	 * whole guest between the two, which nothing does to a Pi, so the finger waits for that read.
	 */
	bool edge_unread = !pin->masked && !pin->level_was_read;

	if (edge_unread || ktime_before(ktime_get(), pin->release_at)) {
		mod_timer(timer, jiffies + 1);
		return;
	}
	pin->grounded = false;
	update_level(number);
	tell_host(true, "released %u\n", number);
}

static int get_level(struct gpio_chip *unused, unsigned int number)
{
	pins[number].level_was_read = true;
	return pins[number].level;
}

static void set_level(struct gpio_chip *unused, unsigned int number, int high)
{
	writes[number]++;
	pins[number].driven_high = high;
	update_level(number);
}

static int make_input(struct gpio_chip *unused, unsigned int number)
{
	pins[number].is_output = false;
	update_level(number);
	return 0;
}

static int make_output(struct gpio_chip *unused, unsigned int number, int high)
{
	pins[number].is_output = true;
	set_level(&chip, number, high);
	return 0;
}

static int get_direction(struct gpio_chip *unused, unsigned int number)
{
	return pins[number].is_output ? GPIO_LINE_DIRECTION_OUT : GPIO_LINE_DIRECTION_IN;
}

static int set_pull(struct gpio_chip *unused, unsigned int number, unsigned long setting)
{
	switch (pinconf_to_config_param(setting)) {
	case PIN_CONFIG_BIAS_PULL_UP:
		pins[number].pull = PULL_UP;
		break;
	case PIN_CONFIG_BIAS_PULL_DOWN:
		pins[number].pull = PULL_DOWN;
		break;
	case PIN_CONFIG_BIAS_DISABLE:
		pins[number].pull = FLOATING;
		break;
	default:
		return -ENOTSUPP;
	}
	update_level(number);
	return 0;
}

static void mask_interrupt(struct irq_data *interrupt)
{
	pins[interrupt->hwirq].masked = true;
	gpiochip_disable_irq(&chip, interrupt->hwirq);
}

static void unmask_interrupt(struct irq_data *interrupt)
{
	gpiochip_enable_irq(&chip, interrupt->hwirq);
	pins[interrupt->hwirq].masked = false;
}

static int set_interrupt_edges(struct irq_data *interrupt, unsigned int edges)
{
	pins[interrupt->hwirq].interrupt_edges = edges;
	return 0;
}

static const struct irq_chip interrupts = {
	.name = "header",
	.irq_mask = mask_interrupt,
	.irq_unmask = unmask_interrupt,
	.irq_set_type = set_interrupt_edges,
	.flags = IRQCHIP_IMMUTABLE,
	GPIOCHIP_IRQ_RESOURCE_HELPERS,
};

static struct gpio_chip chip = {
	.label = "pinctrl-bcm2835",
	.owner = THIS_MODULE,
	.base = -1,
	.ngpio = PINS,
	.get = get_level,
	.set = set_level,
	.direction_input = make_input,
	.direction_output = make_output,
	.get_direction = get_direction,
	.set_config = set_pull,
};

/* I2C */

static bool panel_plugged = true;
static int panel_status;
static DECLARE_COMPLETION(status_arrived);

static int transfer(struct i2c_adapter *unused, struct i2c_msg *messages, int count)
{
	for (struct i2c_msg *message = messages; message < messages + count; message++) {
		if (!panel_plugged || message->addr != PANEL_ADDRESS)
			return -EREMOTEIO;
		if (message->len > LONGEST_WRITE)
			return -EOPNOTSUPP;
		if (message->flags & I2C_M_RD) {
			reinit_completion(&status_arrived);
			tell_host(true, "read\n");
			if (!wait_for_completion_timeout(&status_arrived, 10 * HZ))
				return -EREMOTEIO;
			memset(message->buf, panel_status, message->len);
		} else {
			tell_host(false, "write %*phN\n", (int)message->len, message->buf);
		}
		fsleep((message->len + 1) * MICROSECONDS_PER_BYTE);
	}
	return count;
}

static u32 functionality(struct i2c_adapter *unused)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm algorithm = {
	.master_xfer = transfer,
	.functionality = functionality,
};

static struct i2c_adapter bus = {
	.owner = THIS_MODULE,
	.algo = &algorithm,
	.name = "header",
	.nr = 1,
};

/* /dev/header, which has one reader and one writer */

static ssize_t read_lines(struct file *file, char __user *buffer, size_t size, loff_t *offset)
{
	unsigned int copied;
	int error;

	/* Lines that are not urgent go twenty times a second. */
	do {
		if (wait_event_interruptible_timeout(outbox_reader, !kfifo_is_empty(&outbox),
						     HZ / 20) < 0)
			return -ERESTARTSYS;
	} while (kfifo_is_empty(&outbox));
	error = kfifo_to_user(&outbox, buffer, size, &copied);
	return error ? error : copied;
}

static void obey(const char *line)
{
	unsigned int first, second;
	char verb[16];

	if (sscanf(line, "%15s %u %u", verb, &first, &second) != 3)
		return;
	if (!strcmp(verb, "press") && first < PINS) {
		press(first, second);
	} else if (!strcmp(verb, "status")) {
		panel_status = first;
		complete(&status_arrived);
	} else if (!strcmp(verb, "panel")) {
		panel_plugged = first;
	}
}

static ssize_t write_lines(struct file *file, const char __user *buffer, size_t size,
			   loff_t *offset)
{
	static char line[64];
	static size_t length;
	char letter;

	for (size_t index = 0; index < size; index++) {
		if (get_user(letter, buffer + index))
			return -EFAULT;
		if (letter == '\n') {
			line[length] = '\0';
			length = 0;
			obey(line);
		} else if (length < sizeof(line) - 1) {
			line[length++] = letter;
		}
	}
	return size;
}

static const struct file_operations operations = {
	.owner = THIS_MODULE,
	.read = read_lines,
	.write = write_lines,
};

static struct miscdevice device = {
	.minor = MISC_DYNAMIC_MINOR,
	.name = "header",
	.fops = &operations,
};

/* /proc/device-tree, where the install script and gpiozero look for a Pi */

static int show_model(struct seq_file *file, void *unused)
{
	static const char model[] = "Raspberry Pi Zero 2 W Rev 1.0";

	return seq_write(file, model, sizeof(model));
}

static int show_revision(struct seq_file *file, void *unused)
{
	return seq_write(file, "\x00\x90\x21\x20", 4);
}

/* There is no exit function: the module stays until the guest stops. */
static int __init start(void)
{
	struct proc_dir_entry *tree;
	int error;

	if (IS_ENABLED(CONFIG_ARM64)) /* where it is a link to the tree of QEMU's own board */
		remove_proc_entry("device-tree", NULL);
	tree = proc_mkdir("device-tree", NULL);
	proc_create_single("model", 0444, tree, show_model);
	proc_create_single("linux,revision", 0444, proc_mkdir("system", tree), show_revision);

	for (unsigned int number = 0; number < PINS; number++) {
		pins[number].pull = number <= LAST_PULLED_UP ? PULL_UP : PULL_DOWN;
		pins[number].level = level_of(&pins[number]);
		pins[number].masked = true;
		timer_setup(&pins[number].release, release, 0);
	}
	gpio_irq_chip_set_chip(&chip.irq, &interrupts);
	chip.irq.handler = handle_simple_irq;
	chip.irq.default_type = IRQ_TYPE_NONE;

	error = gpiochip_add_data(&chip, NULL);
	if (!error)
		error = i2c_add_numbered_adapter(&bus);
	if (!error)
		error = misc_register(&device);
	return error;
}
module_init(start);

MODULE_DESCRIPTION("A Raspberry Pi's header, played by the host");
MODULE_LICENSE("Dual MIT/GPL");
