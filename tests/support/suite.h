#pragma once

#include "support/printing.h"

#include <QObject>

#include <memory>
#include <string_view>

namespace assay::test {

using SuiteFactory = std::unique_ptr<QObject> (*)();

/// Makes a QtTest class known under its file's name: tests/json/reader_test.cpp is the suite "json/reader".
bool registerSuite(std::string_view sourceFile, SuiteFactory factory);

/// Runs the suite that the first argument names, passing the other arguments to QtTest; with none, runs them all.
int runSuites(int argc, char** argv);

} // namespace assay::test

#define ASSAY_TEST_SUITE(Class)                                                                                        \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        assay::test::registerSuite(__FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
