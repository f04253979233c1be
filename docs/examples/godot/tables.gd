extends Node

var items := read_table("items")
var enemies := read_table("enemies")

static func read_table(table: String) -> Dictionary:
	var path := "res://data/%s.json" % table
	var json := JSON.new()
	if json.parse(FileAccess.get_file_as_string(path)) != OK:
		push_error("%s: %s" % [path, json.get_error_message()])
		return {}
	return json.data
