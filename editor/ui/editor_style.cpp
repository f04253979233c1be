#include "ui/editor_style.h"

#include "ui/theme.h"

#include <QAction>
#include <QPainter>
#include <QProxyStyle>
#include <QWidget>

namespace assay::ui {
namespace {

/// A name for screen readers, if the widget is one of the buttons that Qt makes itself and leaves without one.
QString nameOfQtButton(const QWidget& widget)
{
    const std::string_view type = widget.metaObject()->className();
    if (type == "CloseButton")
        return QWidget::tr("Close the tab");
    if (type == "QTableCornerButton")
        return QWidget::tr("Select all");
    if (type != "QLineEditIconButton" || widget.actions().isEmpty())
        return {};
    const QAction& action = *widget.actions().constFirst();
    if (action.objectName() == "_q_qlineeditclearaction")
        return QWidget::tr("Clear");
    return action.text().isEmpty() ? widget.parentWidget()->accessibleName() : action.text();
}

class EditorStyle : public QProxyStyle {
public:
    EditorStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override
    {
        if (const QString name = nameOfQtButton(*widget); !name.isEmpty())
            widget->setAccessibleName(name);
        QProxyStyle::polish(widget);
    }

    QIcon standardIcon(StandardPixmap kind, const QStyleOption* option, const QWidget* widget) const override
    {
        switch (kind) {
        case SP_MessageBoxQuestion: return icon("question");
        case SP_MessageBoxWarning: return icon("warning");
        default: return QProxyStyle::standardIcon(kind, option, widget);
        }
    }

    /// Fusion greys a disabled icon, which leaves a grey one looking enabled. This fades it instead.
    QPixmap generatedIconPixmap(QIcon::Mode mode, const QPixmap& pixmap, const QStyleOption*) const override
    {
        QPixmap shown = pixmap;
        if (mode == QIcon::Disabled && !shown.isNull()) {
            QPainter painter(&shown);
            painter.setCompositionMode(QPainter::CompositionMode_DestinationIn);
            painter.fillRect(shown.rect(), QColor(0, 0, 0, 80));
        }
        return shown;
    }
};

} // namespace

std::unique_ptr<QStyle> makeEditorStyle()
{
    return std::make_unique<EditorStyle>();
}

} // namespace assay::ui
