#include "ui/graph/dot_layout.h"

#include <QProcess>
#include <QStandardPaths>
#include <QTimer>

namespace assay::ui {
namespace {

constexpr double pointsPerInch = 72;
constexpr std::chrono::seconds longestLayout(20);

QByteArray dotSourceOf(const GraphShape& shape)
{
    QString source = "digraph { rankdir=LR; nodesep=0.16; ranksep=0.5; nslimit=4; mclimit=0.5;"
                     " node [shape=box, fixedsize=true, label=\"\"]; edge [dir=none];\n";
    for (int node = 0; const QSizeF size : shape.nodes)
        source += QString("%1 [width=%2, height=%3];\n")
                      .arg(node++)
                      .arg(size.width() / pointsPerInch)
                      .arg(size.height() / pointsPerInch);
    for (const auto& [from, to] : shape.arrows)
        source += QString("%1 -> %2;\n").arg(from).arg(to);
    return (source + "}\n").toUtf8();
}

/// Reads Graphviz's plain format: "node NAME X Y ..." and "edge TAIL HEAD COUNT X Y X Y ...", in inches, y upwards.
GraphPlacement placementFrom(QByteArray plain, std::size_t nodeCount)
{
    GraphPlacement placement{std::vector<QPointF>(nodeCount)};
    for (const QByteArray& line : plain.replace("\\\n", "").split('\n')) {
        const QByteArrayList words = line.split(' ');
        const auto pointAt = [&](int word) {
            return QPointF(words.value(word).toDouble(), -words.value(word + 1).toDouble()) * pointsPerInch;
        };
        if (words[0] == "node" && words.value(1).toUInt() < nodeCount) {
            placement.centres[words.value(1).toUInt()] = pointAt(2);
        } else if (words[0] == "edge") {
            QPainterPath path(pointAt(4));
            for (int point = 1; point + 2 < words.value(3).toInt(); point += 3)
                path.cubicTo(pointAt(4 + 2 * point), pointAt(6 + 2 * point), pointAt(8 + 2 * point));
            placement.paths[{words.value(1).toInt(), words.value(2).toInt()}] = path;
        }
    }
    return placement;
}

} // namespace

void DotLayout::start(const GraphShape& shape)
{
    abandon();
    if (shape == m_placedShape) {
        Q_EMIT placed(m_placement);
        return;
    }
    const QString program = QStandardPaths::findExecutable("dot");
    if (program.isEmpty()) {
        Q_EMIT failed(tr("The graph is laid out by Graphviz, whose program dot is not installed."));
        return;
    }
    m_process = new QProcess(this);
    connect(m_process, &QProcess::errorOccurred, this, [this] {
        Q_EMIT failed(tr("Graphviz could not lay this out. Try fewer steps. (%1)").arg(m_process->errorString()));
    });
    connect(m_process, &QProcess::finished, this, [this, shape](int code, QProcess::ExitStatus status) {
        if (status != QProcess::NormalExit)
            return;
        if (code != 0) {
            Q_EMIT failed(tr("Graphviz could not lay this out: %1").arg(m_process->readAllStandardError().left(300)));
            return;
        }
        m_placedShape = shape;
        m_placement = placementFrom(m_process->readAllStandardOutput(), shape.nodes.size());
        Q_EMIT placed(m_placement);
    });
    QTimer::singleShot(longestLayout, m_process, &QProcess::kill);
    m_process->start(program, {"-Tplain"});
    m_process->write(dotSourceOf(shape));
    m_process->closeWriteChannel();
}

void DotLayout::abandon()
{
    if (!m_process)
        return;
    m_process->disconnect(this);
    m_process->kill();
    m_process->waitForFinished();
    m_process->deleteLater();
    m_process = nullptr;
}

} // namespace assay::ui
