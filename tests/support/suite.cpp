#include "support/suite.h"

#include <QTest>

#include <iostream>
#include <map>
#include <string>

namespace assay::test {
namespace {

std::map<std::string, SuiteFactory>& suites()
{
    static std::map<std::string, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(std::string_view sourceFile, SuiteFactory factory)
{
    constexpr std::string_view folder = "tests/";
    constexpr std::string_view ending = "_test.cpp";
    sourceFile.remove_prefix(sourceFile.rfind(folder) + folder.size());
    sourceFile.remove_suffix(ending.size());
    return suites().emplace(sourceFile, factory).second;
}

int runSuites(int argc, char** argv)
{
    if (argc < 2) {
        int failures = 0;
        for (const auto& [name, factory] : suites())
            failures += QTest::qExec(factory().get(), argc, argv);
        return failures == 0 ? 0 : 1;
    }
    const auto suite = suites().find(argv[1]);
    if (suite == suites().end()) {
        std::cerr << "no suite " << argv[1] << "; this program has:\n";
        for (const auto& [name, factory] : suites())
            std::cerr << "  " << name << '\n';
        return 2;
    }
    argv[1] = argv[0];
    return QTest::qExec(suite->second().get(), argc - 1, argv + 1);
}

} // namespace assay::test
