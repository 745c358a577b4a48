/* Days, counted from 1 January 1970. */
#ifndef SIG_SYSTEM_CALENDAR_H
#define SIG_SYSTEM_CALENDAR_H

#include <time.h>

typedef struct {
    int year;
    int month; /* from 1 */
    int day;   /* from 1 */
} Date;

/* By the local calendar. */
int calendar_day_of(time_t moment);
int calendar_today(void);
Date calendar_date(int day);

#endif
