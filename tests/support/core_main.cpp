#include "support/suite.h"

#include "base/locale.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    assay::useNeutralNumberLocale();
    return assay::test::runSuites(argc, argv);
}
