#include "system/calendar.h"

enum { SECONDS_A_DAY = 24 * 60 * 60 };

int calendar_day_of(time_t moment) {
    struct tm local = {0};
    struct tm universal = {0};
    localtime_r(&moment, &local);
    gmtime_r(&moment, &universal);
    int ahead = (local.tm_wday - universal.tm_wday + 8) % 7 - 1;
    return (int)(moment / SECONDS_A_DAY) + ahead;
}

int calendar_today(void) {
    return calendar_day_of(time(NULL));
}

Date calendar_date(int day) {
    time_t moment = (time_t)day * SECONDS_A_DAY;
    struct tm date = {0};
    gmtime_r(&moment, &date);
    return (Date){date.tm_year + 1900, date.tm_mon + 1, date.tm_mday};
}
