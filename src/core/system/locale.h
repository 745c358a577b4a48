/* Making gettext speak a chosen language, whichever locales this machine has generated. */
#ifndef SIG_SYSTEM_LOCALE_H
#define SIG_SYSTEM_LOCALE_H

/* The index in `codes` of the first language that the user asks for, or -1. */
int locale_preferred(const char *const codes[], int count);
/* Call it once, before any thread starts. It touches LC_MESSAGES alone, so numbers keep their point. */
void locale_start(const char *domain);
/* This overwrites LANGUAGE, after which locale_preferred no longer tells the user's choice. */
void locale_switch(const char *domain, const char *code);
/* What LANGUAGE held at the start, for the programs that Sig opens. */
const char *locale_users_language(void);

#endif
