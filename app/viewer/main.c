#include "shell/application.h"

int main(int argc, char **argv)
{
    g_autoptr(PskApplication) application = psk_application_new();
    return g_application_run(G_APPLICATION(application), argc, argv);
}
