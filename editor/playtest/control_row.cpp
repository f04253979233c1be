#include "playtest/control_row.h"

namespace assay {

QComboBox* addRowPicker(QBoxLayout& row, const char* name, const QString& tip)
{
    auto* picker = new CalmBox<QComboBox>(name, tip, row, 1);
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->setMinimumContentsLength(3);
    picker->setMinimumWidth(44);
    picker->setMaxVisibleItems(24);
    return picker;
}

QToolButton* addButton(QBoxLayout& row, const char* name, const QString& text, const QString& tip)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    button->setFocusPolicy(Qt::TabFocus);
    row.addWidget(button);
    return button;
}

QHBoxLayout& makeRow(QWidget& bar)
{
    // In a narrow dock the controls shrink below their wishes, rather than widen the window.
    bar.setMinimumWidth(340);
    auto* row = new QHBoxLayout(&bar);
    row->setContentsMargins(6, 2, 6, 2);
    row->setSpacing(4);
    return *row;
}

} // namespace assay
